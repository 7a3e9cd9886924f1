import { z } from 'zod';
import { templateTaskSchema } from '../templates/template';

/** The `detail` of a `question`. */
export const questionDetail = z.looseObject({
  questions: z.array(
    z.object({ text: z.string(), options: z.array(z.string()).default(() => []), isMultiple: z.boolean().optional() }),
  ),
  /** The task that is blocked until the answer comes. */
  taskId: z.string().optional(),
  /** One for each question. A single question may be answered by the note instead. */
  answers: z.array(z.string()).optional(),
});

/** The `detail` of a `permission`: an agent's CLI asks to use a tool. A rejection's note is the reason that it is given. */
export const permissionDetail = z.looseObject({
  /** As the CLI names it, such as `Bash` or `Write`. */
  tool: z.string(),
  /** The command, path or address, whole; for another tool, its input as JSON. Plain text, not Markdown. */
  subject: z.string(),
  /** The agent's own words on why. */
  purpose: z.string().optional(),
  /** Why it asks in every mode. It follows "This command …". */
  guard: z.string().optional(),
  /** What "allow for this team" would allow from now on, such as `npm test *`. Without any, it cannot be chosen. */
  rules: z.array(z.string()).default(() => []),
  forTeam: z.boolean().optional(),
});

/** The `detail` of a `budget`. */
export const budgetDetail = z.looseObject({
  /** The budget that approval sets. The answer may name another. */
  dollars: z.number(),
});

/** The `detail` of an `alert`: the supervisor thinks that these agents are stuck. Approval tells them to go on. */
export const alertDetail = z.looseObject({ agents: z.array(z.string()) });

/** What an answer may say besides yes or no. */
export const answerDetail = z
  .object({
    answers: z.array(z.string()),
    dollars: z.number().min(0),
    /** For a permission: allow the same from now on, for the whole team. */
    forTeam: z.boolean(),
    /** For a kickoff: the plan's tasks, as the person has edited them. */
    tasks: z.array(templateTaskSchema),
  })
  .partial();
