/** Node ends a process at its second failed write to stderr. A log on a full disk or a closed pipe is not worth that. */
export function outliveLogFailures(): void {
  process.stderr.on('error', () => {});
}
