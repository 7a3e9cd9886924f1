import type { Input } from '../../core/commands';
import { Failure } from '../../core/failure';
import { type ChannelListing, NOTICE_EVENTS, TELEGRAM_TOKEN_VARIABLE } from '../../core/notifications/channel';
import { type Prose, table } from '../print/prose';
import { collectIds, type DefineGroup, example, toNumber } from '../syntax';

export const defineNotify: DefineGroup = (program, cli) => {
  const group = program
    .command('notify')
    .description('Hear by Telegram or webhook when work starts, is done, fails or needs you')
    .addHelpText('after', example('notify list'));

  group
    .command('add <name>')
    .description('Add a channel: a Telegram chat or a webhook')
    .option('--telegram <chat>', "a chat's number")
    .option('--token-variable <name>', `the key that holds the bot's token (default: ${TELEGRAM_TOKEN_VARIABLE})`)
    .option('--bot-api <url>', "a Bot API server to use in place of Telegram's")
    .option('--webhook <url>', 'an address to post JSON to')
    .option('-e, --events <events>', `some of ${NOTICE_EVENTS.join(',')} (default: all)`, collectIds)
    .option('-t, --team <team>', 'only this team (default: all)')
    .option('--timeout <seconds>', 'how long to wait for an answer (default: 10)', toNumber)
    .addHelpText('after', example('notify add phone --telegram 123456789 --events failed,needs-you'))
    .action(async (name, { telegram: chat, tokenVariable, botApi, webhook, timeout: timeoutSeconds, ...options }) => {
      if (Boolean(chat) === Boolean(webhook)) throw new Failure('invalid', 'Give either --telegram or --webhook.');
      const common = { ...options, name, timeoutSeconds };
      const channel: Input<'notify.add'> = chat
        ? { ...common, kind: 'telegram', chat, tokenVariable, url: botApi }
        : { ...common, kind: 'webhook', url: webhook ?? '' };
      await cli.answer(await cli.invoke('notify.add', channel), () => `Added. Try it: clawteam notify test ${name}`);
    });

  group
    .command('list')
    .description('List the channels, and why the last attempt failed if it did')
    .addHelpText('after', example('notify list'))
    .action(async () => cli.answer(await cli.invoke('notify.list', {}), channelTable));

  group
    .command('test <name>')
    .description('Send a message now')
    .addHelpText('after', example('notify test phone'))
    .action(async (name) => cli.answer(await cli.invoke('notify.test', { name }), () => 'Sent.'));

  group
    .command('remove <name>')
    .description('Remove a channel')
    .addHelpText('after', example('notify remove phone'))
    .action(async (name) => cli.answer(await cli.invoke('notify.remove', { name }), () => `Removed ${name}.`));
};

function channelTable(channels: ChannelListing[]): Prose {
  return table(
    channels,
    {
      channel: ({ name }) => name,
      to: ({ kind, target }) => `${kind} ${target}`,
      team: ({ team }) => team ?? 'all',
      events: ({ events }) => events.join(','),
      problem: ({ problem }) => problem && { text: problem, tone: 'red' },
    },
    'No channels.',
  );
}
