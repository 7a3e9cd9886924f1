/** In the order in which a preview shows them: what needs a decision comes first. */
export const FORMAT_LABELS = {
  'agent-team': 'agent-team settings',
  plan: 'agent-team plan',
  roadmap: 'Roadmap in prose',
  openspec: 'OpenSpec change',
  agent: 'Claude Code agent',
  cursor: 'Cursor rule',
  windsurf: 'Windsurf rule',
  copilot: 'Copilot instructions',
  scheduler: 'Schedules',
} as const;

export type Format = keyof typeof FORMAT_LABELS;

/** Where each format is kept. The first group is the folder that the file speaks for. */
const PLACES: [Format, RegExp][] = [
  ['agent', /^(.*)\/\.claude\/agents\/.+\.md$/i],
  ['cursor', /^(.*)\/(\.cursorrules|\.cursor\/rules\/.+\.mdc?)$/i],
  ['windsurf', /^(.*)\/(\.windsurfrules|\.windsurf\/rules\/.+\.md)$/i],
  ['copilot', /^(.*)\/\.github\/(copilot-instructions|instructions\/.+\.instructions)\.md$/i],
  ['openspec', /^(.*)\/openspec\/changes\/(?!archive\/)[^/]+\/tasks\.md$/i],
  ['scheduler', /^(.*)\/scheduler\/tasks\.md$/i],
  ['agent-team', /^(.*)\/agent-team\.json$/i],
  ['plan', /^(.*)\/(tasks\/plan|roadmap)\.md$/i],
];

/** By an absolute path with forward slashes. */
export function placeOf(path: string): { format: Format; home: string } | undefined {
  for (const [format, pattern] of PLACES) {
    const home = pattern.exec(path)?.[1];
    if (home !== undefined) return { format, home };
  }
  return undefined;
}

/** For a file that the person names and that is in none of those places. */
export function guessFormat(path: string, text: string): Format {
  if (/\.json$/i.test(path)) return 'agent-team';
  if (/\.mdc$/i.test(path)) return 'cursor';
  if (/instructions\.md$/i.test(path)) return 'copilot';
  if (/^\s*---\s/.test(text)) {
    if (/^trigger:/m.test(text)) return 'windsurf';
    if (/^name:/m.test(text)) return 'agent';
  }
  if (/\[.\]\s*id:/i.test(text)) return 'plan';
  if (/^\s*- \[.\] \d+\.\d/m.test(text) || (/\/tasks\.md$/i.test(path) && /\[[ x]\]/i.test(text))) return 'openspec';
  return /^\s*- \d\d?:\d\d ?[ap]m /im.test(text) ? 'scheduler' : 'plan';
}
