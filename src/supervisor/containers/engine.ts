import type { RemotePlacement } from '../../core/machines/placement';

/** The user of the worker image. */
export const USER_ID = 1000;
/** How often an engine starts a crashed worker again, which then hands over the work that its folder holds. */
export const MAX_RESTARTS = 3;

export interface ContainerSpec {
  placement: RemotePlacement;
  command: string[];
  labels: Record<string, string>;
  /** What the worker needs to join, once. */
  joinVariables: Record<string, string>;
  /** Those that the placement passes. */
  variables: Record<string, string>;
}

export interface Condition {
  /** `failing` will not start as it is, though the engine may keep trying. */
  state: 'alive' | 'failing' | 'ended';
  detail?: string;
}

/** One container, or one Job, by its name. */
export interface Engine {
  start(spec: ContainerSpec, onProgress: (detail: string) => void): Promise<void>;
  check(): Promise<Condition>;
  /** Does nothing if it is gone already. */
  remove(): Promise<void>;
}
