import { expect, test } from 'vitest';
import { keepShellLine, unwrapBatchFile } from './batch-file';

const FOLDER = String.raw`C:\Users\Ann Lee\npm`;
const NODE = String.raw`C:\Program Files\nodejs\node.exe`;
const ARGS = ['a & "b" 100%', 'first line\r\nsecond line'];
const env = { PATH: String.raw`C:\Windows;C:\Program Files\nodejs` };

const unwrap = (source: string, args = ARGS, present = [NODE]) =>
  unwrapBatchFile({ file: `${FOLDER}\\cli.cmd`, args, env }, source.replaceAll('\n', '\r\n'), (path) =>
    present.includes(path),
  );

const npmShim = (program: string, flags = '') =>
  String.raw`@ECHO off
GOTO start
:find_dp0
SET dp0=%~dp0
EXIT /b
:start
SETLOCAL
CALL :find_dp0

IF EXIST "%dp0%\PROGRAM.exe" (
  SET "_prog=%dp0%\PROGRAM.exe"
) ELSE (
  SET "_prog=PROGRAM"
)

endLocal & goto #_undefined_# 2>NUL || title %COMSPEC% & "%_prog%" ${flags} "%dp0%\node_modules\cli\bin.js" %*
`.replaceAll('PROGRAM', program);

test("an npm shim's script gets the arguments unchanged, from a folder with a space", () => {
  const script = `${FOLDER}\\node_modules\\cli\\bin.js`;
  expect(unwrap(npmShim('node'))).toEqual({ file: NODE, args: [script, ...ARGS], env });
  expect(unwrap(npmShim('node', '--no-warnings')).args).toEqual(['--no-warnings', script, ...ARGS]);
});

test('the Node beside the shim comes first, and none at all is an error', () => {
  expect(unwrap(npmShim('node'), ARGS, [NODE, `${FOLDER}\\node.exe`]).file).toBe(`${FOLDER}\\node.exe`);
  expect(() => unwrap(npmShim('node'), ARGS, [])).toThrow('needs Node.js');
});

test('a shim for a native program starts that program', () => {
  const shim = '@ECHO off\nCALL :find_dp0\n"%dp0%\\node_modules\\cli\\cli.exe"   %*\n';
  expect(unwrap(shim)).toEqual({ file: `${FOLDER}\\node_modules\\cli\\cli.exe`, args: ARGS, env });
});

test('a pnpm shim keeps its module path', () => {
  const shim = String.raw`@SETLOCAL
@SET "NODE_PATH=C:\store"
@IF EXIST "%~dp0\node.exe" (
  "%~dp0\node.exe"  "%~dp0\..\cli\bin.js" %*
)`;
  expect(unwrap(shim)).toMatchObject({
    args: [String.raw`C:\Users\Ann Lee\cli\bin.js`, ...ARGS],
    env: { NODE_PATH: 'C:\\store' },
  });
});

test('any other batch file gets only arguments that cmd.exe leaves alone', () => {
  for (const source of ['@python tool.py %*', npmShim('python')]) {
    expect(unwrap(source, ['two words']).args).toEqual(['/d', '/c', 'call', `${FOLDER}\\cli.cmd`, 'two words']);
    for (const argument of ARGS) expect(() => unwrap(source, [argument])).toThrow('would change its arguments');
  }
});

test('a line for cmd.exe reaches it as it was written, and other arguments are left to Node', () => {
  const line = ['/d', '/s', '/c', '"a b.exe" x && echo "y"'];
  expect(keepShellLine(String.raw`C:\Windows\CMD.EXE`, line)).toEqual({
    args: ['/d', '/s', '/c', '""a b.exe" x && echo "y""'],
    windowsVerbatimArguments: true,
  });
  expect(keepShellLine(NODE, line)).toEqual({ args: line, windowsVerbatimArguments: false });
});
