import type { Approval } from '../../core/approvals/approval';
import { budgetDetail, questionDetail } from '../../core/approvals/details';
import type { Input } from '../../core/commands';
import { plannedTasksSchema } from '../../core/kickoff/kickoff';
import type { TemplateTask } from '../../core/templates/template';

/** What the person has filled in for a request, besides the note. */
export interface Draft {
  /** For each question, the options picked and the words typed. */
  replies?: { picked: string[]; typed: string }[];
  dollars?: string;
  /** A kickoff's plan, once it has been edited. */
  tasks?: TemplateTask[];
}

export interface FormProps {
  approval: Approval;
  draft: Draft;
  onChange(draft: Draft): void;
}

type Detail = NonNullable<Input<'approval.answer'>['detail']>;

/** What goes with an approval. Nothing while the form is incomplete. */
export function detailOf(
  { kind, detail }: Approval,
  { replies, dollars, tasks }: Draft,
  note: string,
): Detail | undefined {
  if (kind === 'budget') {
    const amount = Number(dollars ?? budgetDetail.parse(detail).dollars);
    return amount > 0 ? { dollars: amount } : undefined;
  }
  if (tasks) return plannedTasksSchema.safeParse(tasks).success ? { tasks } : undefined;
  if (kind !== 'question') return {};
  const answers = questionDetail.parse(detail).questions.map((_question, index) => {
    const { picked = [], typed = '' } = replies?.[index] ?? {};
    return [...picked, typed.trim()].filter(Boolean).join(', ');
  });
  if (answers.every(Boolean)) return { answers };
  return answers.length === 1 && note.trim() ? {} : undefined;
}
