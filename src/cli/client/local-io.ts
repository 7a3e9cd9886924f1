import type { ClientRequest, MailReceipt } from '../../core/host/commands';
import type { Inputs } from './inputs';

/** Does for the supervisor what only this process can. It outlasts a connection, so a retry reads nothing twice. */
export class LocalIo {
  readonly interruption = new AbortController();
  /** For the mail that was printed last, which the supervisor may not have lived to remove. */
  receipt: MailReceipt | undefined;
  #announcedReceipt: MailReceipt | undefined;
  #inputs: Promise<Inputs> | undefined;
  #announcedExitCode: number | undefined;
  #answered: Promise<number | undefined> | undefined;

  /** Node makes the stream when it is first named. */
  openOutput(): void {
    void process.stdout;
  }

  async answer(request: ClientRequest): Promise<unknown> {
    if (request instanceof Uint8Array) return this.#print(request);
    if (request.type === 'stderr') return write(process.stderr, request.text);
    if (request.type === 'answer-follows') {
      this.#announcedExitCode = request.exitCode;
      return;
    }
    if (request.type === 'mail-follows') {
      this.#announcedReceipt = request.receipt;
      return;
    }
    this.#inputs ??= import('./inputs').then(({ Inputs }) => new Inputs(this.interruption.signal));
    return (await this.#inputs).supply(request);
  }

  /** For when the connection is lost: how the command ended, if its answer is already out. */
  async exitCodeIfAnswered(): Promise<number | undefined> {
    this.#announcedExitCode = this.#announcedReceipt = undefined;
    return this.#answered;
  }

  #print(bytes: Uint8Array): Promise<void> {
    const exitCode = this.#announcedExitCode;
    const receipt = this.#announcedReceipt;
    const written = write(process.stdout, bytes).then(() => {
      this.receipt = receipt;
    });
    this.#answered = written.then(
      () => exitCode,
      () => 1,
    );
    return written;
  }
}

/** Settles once the system has taken the data, or has refused it. */
function write(stream: NodeJS.WriteStream, data: Uint8Array | string): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.write(data, (error) => {
      if (!error) return resolve();
      // The stream announces the same error next, which would otherwise end the process.
      stream.once('error', () => {});
      reject(error);
    });
  });
}
