import type { DefineGroup } from '../syntax';
import { defineAgent } from './agent';
import { defineApp } from './app';
import { defineApproval } from './approval';
import { defineAsk } from './ask';
import { defineAudit } from './audit';
import { defineBoard } from './board';
import { defineChanges } from './changes';
import { defineCompletion } from './completion';
import { defineConfig } from './config';
import { defineContext } from './context';
import { defineCost } from './cost';
import { defineDaemon } from './daemon';
import { defineDemo } from './demo';
import { defineDoctor } from './doctor';
import { defineFile } from './file';
import { defineHarness } from './harness';
import { defineHook, definePlugin } from './hook';
import { defineIdentity } from './identity';
import { defineImport, defineOpenSpec } from './import';
import { defineInbox } from './inbox';
import { defineKey } from './key';
import { defineKickoff } from './kickoff';
import { defineLaunch } from './launch';
import { defineLifecycle } from './lifecycle';
import { defineMachine } from './machine';
import { defineMcp } from './mcp';
import { defineMemory } from './memory';
import { defineNotes } from './notes';
import { defineNotify } from './notify';
import { definePerson } from './person';
import { definePlan } from './plan';
import { definePreset } from './preset';
import { defineProfile } from './profile';
import { defineProject } from './project';
import { defineReport } from './report';
import { defineResult } from './result';
import { defineRole } from './role';
import { defineRule } from './rule';
import { defineRun } from './run';
import { defineRuntime } from './runtime';
import { defineSchedule } from './schedule';
import { defineServer } from './server';
import { defineSession } from './session';
import { defineSkill } from './skill';
import { defineSpawn } from './spawn';
import { defineStaff } from './staff';
import { defineTask } from './task';
import { defineTeam } from './team';
import { defineTemplate } from './template';
import { defineWorker } from './worker';
import { defineWorkspace } from './workspace';

/** The top-level commands by name, in the order that help lists them. */
export const COMMAND_GROUPS = new Map<string, DefineGroup>([
  ['launch', defineLaunch],
  ['demo', defineDemo],
  ['spawn', defineSpawn],
  ['run', defineRun],
  ['team', defineTeam],
  ['kickoff', defineKickoff],
  ['task', defineTask],
  ['inbox', defineInbox],
  ['plan', definePlan],
  ['ask', defineAsk],
  ['approval', defineApproval],
  ['agent', defineAgent],
  ['staff', defineStaff],
  ['lifecycle', defineLifecycle],
  ['workspace', defineWorkspace],
  ['context', defineContext],
  ['changes', defineChanges],
  ['report', defineReport],
  ['result', defineResult],
  ['harness', defineHarness],
  ['runtime', defineRuntime],
  ['board', defineBoard],
  ['audit', defineAudit],
  ['cost', defineCost],
  ['session', defineSession],
  ['template', defineTemplate],
  ['role', defineRole],
  ['notes', defineNotes],
  ['memory', defineMemory],
  ['schedule', defineSchedule],
  ['notify', defineNotify],
  ['project', defineProject],
  ['file', defineFile],
  ['import', defineImport],
  ['openspec', defineOpenSpec],
  ['rule', defineRule],
  ['profile', defineProfile],
  ['preset', definePreset],
  ['key', defineKey],
  ['machine', defineMachine],
  ['worker', defineWorker],
  ['server', defineServer],
  ['person', definePerson],
  ['config', defineConfig],
  ['identity', defineIdentity],
  ['hook', defineHook],
  ['plugin', definePlugin],
  ['mcp', defineMcp],
  ['skill', defineSkill],
  ['completion', defineCompletion],
  ['app', defineApp],
  ['doctor', defineDoctor],
  ['daemon', defineDaemon],
]);
