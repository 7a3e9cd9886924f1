import { z } from 'zod';
import { Failure } from '../failure';
import { BOT_TOKEN, TELEGRAM_CHAT } from '../notifications/channel';
import { name, validate } from '../schema';
import { type Reading, type ReadSetting, type Remark, splitLines } from './reading';

const fileSchema = z
  .looseObject({
    setupCommands: z.array(z.string()),
    blockedBashPatterns: z.array(z.string()),
    humanReview: z.boolean(),
    externalReview: z.looseObject({ agent: name, command: z.string().optional() }),
    telegram: z.unknown(),
  })
  .partial();

const botSchema = z.object({
  botToken: z.string().trim().regex(BOT_TOKEN),
  chatId: z.coerce.string().trim().regex(TELEGRAM_CHAT),
});

/** `agent-team.json`. No remark or error quotes its bot token. */
export function readAgentTeam(text: string): Reading {
  const lines = splitLines(text);
  const lineOf = (key: string): number => lines.findIndex((line) => line.includes(JSON.stringify(key))) + 1 || 1;
  const given = parseJson(text);
  const {
    setupCommands,
    blockedBashPatterns = [],
    humanReview,
    externalReview,
    telegram,
    ...others
  } = validate(fileSchema, given);
  const settings: ReadSetting[] = [];
  const remarks: Remark[] = [];
  const remark = (key: string, message: string): unknown => remarks.push({ line: lineOf(key), message });

  const setup = setupCommands?.filter((command) => command.trim()) ?? [];
  if (setup.length > 0) settings.push({ line: lineOf('setupCommands'), choice: { setup }, isRisky: true });
  if (humanReview !== undefined)
    settings.push({
      line: lineOf('humanReview'),
      choice: { review: humanReview ? 'human' : 'none' },
      isRisky: !humanReview,
    });
  const guarded = blockedBashPatterns.flatMap((pattern) => {
    const wildcard = asWildcard(pattern);
    if (!wildcard)
      remark(pattern, `Skipped ${pattern}, as it is more than words and wildcards. Add it to "guarded" by hand.`);
    return wildcard ?? [];
  });
  if (guarded.length > 0) settings.push({ line: lineOf('blockedBashPatterns'), choice: { guarded }, isRisky: false });
  if (externalReview)
    settings.push({ line: lineOf('externalReview'), choice: { second_opinion: externalReview.agent }, isRisky: true });
  if (externalReview?.command)
    remark('command', 'Skipped the review\'s "command". Make a profile of it, and name that in second_opinion.');
  const bot = botSchema.safeParse(telegram).data;
  if (telegram && !bot) remark('telegram', 'Skipped telegram, as it needs a valid botToken and chatId.');
  for (const key of Object.keys(others)) remark(key, `Skipped "${key}", as no team setting stands for it.`);
  return { settings, telegram: bot && { line: lineOf('telegram'), chat: bot.chatId, token: bot.botToken }, remarks };
}

/** A null reads as a missing key. The parser's own message can quote the file, token and all. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text, (_key, value) => value ?? undefined);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const where = position ? ` at line ${splitLines(text.slice(0, Number(position) + 1)).length}` : '';
    throw new Failure('invalid', `It is not valid JSON${where}.`);
  }
}

/** A regular expression as a `guarded` pattern that matches no less, where there is one. */
function asWildcard(pattern: string): string | undefined {
  const pieces = pattern.replace(/^\^|(?<!\\)\$$/g, '').match(/\\.[*+?]?|.[*+?]?/g) ?? [];
  const parts = pieces.map((piece) => {
    if (piece === '\\b') return '';
    if (/^(\\s| )\+?$/.test(piece)) return ' ';
    if (/^(\.|\\[sSwd]| )[*+?]?$/.test(piece)) return '*';
    return /^(\\[^\w*|;&]|[^\\[\](){}|;&*+?^$])$/.test(piece) ? piece.at(-1) : undefined;
  });
  const wildcard = parts.join('').trim();
  return parts.includes(undefined) || !/[^*\s]/.test(wildcard) ? undefined : wildcard;
}
