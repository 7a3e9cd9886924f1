import { z } from 'zod';
import { storedRecord } from '../schema';
import type { TeamSettings } from '../teams/settings';

export const costEventSchema = storedRecord({
  id: z.string().default(''),
  agentName: z.string(),
  provider: z.string().default(''),
  model: z.string().default(''),
  inputTokens: z.number().default(0),
  outputTokens: z.number().default(0),
  costCents: z.number().default(0),
  reportedAt: z.string().default(''),
  /** The part of the input that came from the provider's cache. */
  cachedTokens: z.number().optional(),
  /** The task that the agent was working on. */
  taskId: z.string().optional(),
  /** The conversation that we read it from. Without one, someone reported it. */
  meter: z.string().optional(),
  /** Reported for an agent whose usage we read ourselves, so it is kept but not counted. */
  isDuplicate: z.boolean().optional(),
});

export type CostEvent = z.output<typeof costEventSchema>;
export type Usage = Required<Pick<CostEvent, 'inputTokens' | 'cachedTokens' | 'outputTokens' | 'costCents'>>;
export type Prices = Pick<TeamSettings, 'input_price' | 'output_price'>;

/** Providers charge about a tenth for input that they have cached. */
const CACHED_SHARE = 0.1;
/** The share of the budget at which the person is warned. */
const WARNING_SHARE = 0.8;

export interface Spending {
  /** Known and estimated together: what counts toward the budget. */
  cents: number;
  /** The part of it that comes from tokens at the team's prices, because no cost was given. */
  estimatedCents: number;
  inputTokens: number;
  outputTokens: number;
}

export interface CostTotals {
  /** Only what is known, as in ClawTeam, and so is `byAgent`. */
  totalCostCents: number;
  totalInputTokens: number;
  totalOutputTokens: number;
  byAgent: Record<string, number>;
  eventCount: number;
  spending: Spending;
  spendingByAgent: Record<string, Spending>;
  spendingByTask: Record<string, Spending>;
}

export const NO_SPENDING: Spending = { cents: 0, estimatedCents: 0, inputTokens: 0, outputTokens: 0 };

export function spendingOf(event: CostEvent, { input_price, output_price }: Prices): Spending {
  const { inputTokens, outputTokens, costCents, cachedTokens = 0 } = event;
  if (event.isDuplicate) return NO_SPENDING;
  const dollarsPerMillion =
    (inputTokens - cachedTokens * (1 - CACHED_SHARE)) * input_price + outputTokens * output_price;
  const estimatedCents = costCents === 0 ? dollarsPerMillion / 10_000 : 0;
  return { cents: costCents + estimatedCents, estimatedCents, inputTokens, outputTokens };
}

export function totalCosts(events: Iterable<CostEvent>, prices: Prices): CostTotals {
  let spending = NO_SPENDING;
  let totalCostCents = 0;
  let eventCount = 0;
  const known = new Map<string, number>();
  const agents = new Map<string, Spending>();
  const tasks = new Map<string, Spending>();
  for (const event of events) {
    if (event.isDuplicate) continue;
    const { agentName, taskId, costCents } = event;
    const spent = spendingOf(event, prices);
    eventCount++;
    totalCostCents += costCents;
    spending = add(spending, spent);
    known.set(agentName, (known.get(agentName) ?? 0) + costCents);
    agents.set(agentName, add(agents.get(agentName), spent));
    if (taskId) tasks.set(taskId, add(tasks.get(taskId), spent));
  }
  return {
    totalCostCents,
    totalInputTokens: spending.inputTokens,
    totalOutputTokens: spending.outputTokens,
    byAgent: Object.fromEntries(known),
    eventCount,
    spending,
    spendingByAgent: Object.fromEntries(agents),
    spendingByTask: Object.fromEntries(tasks),
  };
}

function add(a: Spending = NO_SPENDING, b: Spending = NO_SPENDING): Spending {
  return {
    cents: a.cents + b.cents,
    estimatedCents: a.estimatedCents + b.estimatedCents,
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
  };
}

export type BudgetLevel = 'fine' | 'low' | 'spent';

/** A budget of zero is none. */
export function budgetLevel(spentCents: number, budgetCents: number): BudgetLevel {
  if (budgetCents <= 0 || spentCents < WARNING_SHARE * budgetCents) return 'fine';
  return spentCents < budgetCents ? 'low' : 'spent';
}

export const formatDollars = (cents: number): string => `$${(cents / 100).toFixed(2)}`;

export const budgetDollars = z.number().min(0);

/** Rounded past the fractions of a cent that matter, so that $0.07 is 7 and not 7.000000000000001. */
export const centsOf = (dollars: number): number => Math.round(dollars * 1e6) / 1e4;
