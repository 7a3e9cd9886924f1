import { isLayout, type Reading, type ReadSchedule, type Remark, skipped, splitLines } from './reading';

const ENTRY = /^-\s+(?:(\d{1,2}):(\d\d) ?([ap])m\b)?\s*(?:for\s+)?(.*?)(?:,\s*(manager|architect|engineer)\s+lead)?$/i;

/** TeamClaw's `scheduler/tasks.md`: daily tasks, in UTC. */
export function readScheduler(text: string): Reading {
  const schedules: ReadSchedule[] = [];
  const remarks: Remark[] = [];
  for (const [index, content] of splitLines(text).entries()) {
    const line = index + 1;
    const [whole, hours = '9', minutes = '0', half = 'a', subject, role = 'manager'] = ENTRY.exec(content.trim()) ?? [];
    const [hour, minute] = [Number(hours), Number(minutes)];
    if (!whole) {
      if (!isLayout(content)) remarks.push(skipped(line, content, 'it does not start with "- "'));
    } else if (hour < 1 || hour > 12 || minute > 59) remarks.push(skipped(line, content, 'there is no such time'));
    else if (!subject) remarks.push(skipped(line, content, 'it has no title'));
    else {
      const afternoon = half.toLowerCase() === 'p' ? 12 : 0;
      schedules.push({ line, subject, role: role.toLowerCase(), hour: (hour % 12) + afternoon, minute });
      if (/^\d{1,2}([:.]\d\d| ?[ap]m\b)/i.test(subject))
        remarks.push({ line, message: 'A time is written like 2:30pm, so this one is part of the title.' });
      if (/,\s*\S+\s+lead$/i.test(subject))
        remarks.push({ line, message: 'A lead is manager, architect or engineer, so this one is part of the title.' });
    }
  }
  return { schedules, remarks };
}
