import { execFile } from 'node:child_process';
import { Failure } from '../../core/failure';
import { HIDDEN, hideKeys } from '../../core/keys/secrets';
import type { ProfileTest } from '../../core/profiles/commands';
import { withoutBatchFile } from '../../wire/batch-file';
import { adapterFor } from '../adapters';
import type { Launch } from '../adapters/adapter';
import { existingFolder } from '../agents/spawner';
import { gather } from '../agents/starter';
import { TOKEN_VARIABLE, TOKEN_WITHOUT_RIGHTS } from '../identity/token';
import { keysFor } from '../keys/profile-keys';

/** A shorter value is a setting such as `1`, and hiding it would garble the output. */
const MIN_KEY_LENGTH = 8;

export interface Question {
  command: string[];
  profile?: string;
  timeLimitMs: number;
  /** For a prompt that holds what an agent wrote. */
  isReadOnly?: boolean;
  prompt: string;
  cwd: string;
  signal: AbortSignal;
}

/** Has an agent CLI answer one prompt, without a terminal or any right in a team. No key is in what comes back. */
export async function askOnce(
  { command, profile: name, prompt, cwd, signal, timeLimitMs, isReadOnly }: Question,
  base: Record<string, string>,
): Promise<Omit<ProfileTest, 'profile'>> {
  const [agent = '', ...given] = command;
  const { file, env, profile } = await gather({ command, profile: name, skills: [], cwd: existingFolder(cwd) }, base);
  const adapter = adapterFor(command);
  const limits = isReadOnly ? adapter.readOnly : undefined;
  const launch: Launch = {
    ...{ name: name ?? agent, cwd, isInteractive: false, permissions: 'ask' },
    given: [...given, ...(profile?.args ?? []), ...(limits?.args ?? [])],
    model: profile?.model || undefined,
  };
  const { answerOnce } = adapter;
  const args =
    answerOnce && !launch.given.includes(answerOnce[0] ?? '')
      ? [...adapter.args(launch), ...answerOnce, prompt]
      : adapter.args({ ...launch, prompt });
  const keys = Object.values(profile ? await keysFor(profile, base) : {}).filter(
    (key = '') => key.length >= MIN_KEY_LENGTH,
  );
  const scrub = (text: string): string => keys.reduce<string>((rest, key = '') => rest.replaceAll(key, HIDDEN), text);
  const program = withoutBatchFile({
    file,
    args,
    env: { ...env, ...adapter.env, ...limits?.env, [TOKEN_VARIABLE]: TOKEN_WITHOUT_RIGHTS },
  });

  return new Promise((resolve, reject) => {
    const options = {
      cwd,
      env: program.env,
      signal,
      timeout: timeLimitMs,
      killSignal: 'SIGKILL',
      windowsHide: true,
    } as const;
    execFile(program.file, program.args, options, (error, stdout, stderr) => {
      const returncode = error ? error.code : 0;
      if (typeof returncode !== 'number') {
        const cause = error?.killed ? `no answer in ${timeLimitMs / 1000} s` : (returncode ?? error?.signal);
        return reject(new Failure('failed', `${agent} did not finish: ${cause}.`));
      }
      const output = { stdout: scrub(stdout), stderr: scrub(stderr) };
      resolve(hideKeys({ agent: profile?.agent || agent, command: [agent, ...args], returncode, ...output }));
    }).stdin?.end();
  });
}
