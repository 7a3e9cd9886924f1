import type { Command } from '@commander-js/extra-typings';
import type { z } from 'zod';
import type { placementSchema } from '../../core/machines/placement';
import { collect, toInteger, toNumber } from '../syntax';

interface PlacementFlags {
  placement?: string;
  image?: string;
  cpus?: number;
  memoryGb?: number;
  containerGpus?: number;
  pass?: string[];
  namespace?: string;
}

/** Adds the flags that say where agents run. */
export function withPlacement<Args extends unknown[]>(
  command: Command<Args>,
): Command<Args, Omit<PlacementFlags, never>> {
  return command
    .optionsGroup('Placement:')
    .option('--placement <where>', 'local, worker, docker or kubernetes')
    .option('--image <name>', "the container's image")
    .option('--cpus <number>', "the container's cores", toNumber)
    .option('--memory-gb <number>', "the container's memory", toNumber)
    .option('--container-gpus <number>', "the container's GPUs", toInteger)
    .option('--pass <variable>', 'a variable to send along, by name; may be repeated', collect)
    .option('--namespace <name>', "the Kubernetes namespace (default: the context's)")
    .optionsGroup('Options:');
}

/** A command's options, with those flags gathered under `placement`. */
export function takePlacement<Options extends PlacementFlags>(
  options: Options,
): Omit<Options, keyof PlacementFlags> & { placement?: z.input<typeof placementSchema> } {
  const { placement, image, cpus, memoryGb, containerGpus, pass, namespace, ...others } = options;
  const chosen = { placement, image, cpus, memory_gb: memoryGb, gpus: containerGpus, variables: pass, namespace };
  return { ...others, placement: Object.values(chosen).some((value) => value !== undefined) ? chosen : undefined };
}
