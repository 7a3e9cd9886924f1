import type { Role } from '../roles/role';
import type { Rule } from '../rules/rule';
import type { Priority } from '../tasks/task';
import type { ChosenSettings } from '../teams/settings';
import { truncate } from '../text';

/** Something that was skipped, or that may not mean what its writer thinks. */
export interface Remark {
  line: number;
  message: string;
}

export interface ReadTask {
  /** What the file calls it, such as `3` or `1.2`. */
  ref: string;
  line: number;
  subject: string;
  description: string;
  priority: Priority;
  /** In working order. */
  roles: string[];
  /** The refs that it waits for. */
  after: string[];
  isDone: boolean;
  isForLeader?: boolean;
}

export interface ReadSchedule {
  line: number;
  subject: string;
  role: string;
  /** Daily, in UTC. */
  hour: number;
  minute: number;
}

export interface ReadSetting {
  line: number;
  /** The items of a list are added to the team's. */
  choice: ChosenSettings;
  /** It runs a command or loosens a check, so it waits for the person to accept it. */
  isRisky: boolean;
}

/** What one file holds. */
export interface Reading {
  tasks?: ReadTask[];
  role?: Role;
  rule?: Omit<Rule, 'source'>;
  schedules?: ReadSchedule[];
  settings?: ReadSetting[];
  /** The token goes to the keychain, and nowhere else. */
  telegram?: { line: number; chat: string; token: string };
  remarks: Remark[];
}

/** Each line with its ending, so that joining them gives the text back. */
export const splitLines = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/);

/** A blank line, a heading, a rule or a fence says nothing that could be missed. */
export const isLayout = (line: string): boolean => /^\s*(#+\s.*|```.*|-{3,})?\s*$/.test(line);

export const skipped = (line: number, text: string, why: string): Remark => ({
  line,
  message: `Skipped, as ${why}: ${truncate(text.trim(), 100)}`,
});
