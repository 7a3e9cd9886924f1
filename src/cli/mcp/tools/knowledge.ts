import { call } from '../call-supervisor';
import { inTeam, maybeText, ofAgent, reading, type Tool, text, writing } from '../tool';

export const knowledgeTools: Record<string, Tool> = {
  role_list: reading('List the roles that an agent can be spawned with.', { team_name: maybeText }, ({ team_name }) =>
    call('role.list', { team: team_name }),
  ),

  memory_get: reading("Read the team's decisions, pitfalls and task log.", inTeam, ({ team_name: team }) =>
    call('memory.get', { team }),
  ),

  memory_add: writing(
    "Add one line to the team's memory, which every agent is given.",
    { ...inTeam, kind: text.describe('decision or pitfall'), text },
    ({ team_name: team, ...entry }) => call('memory.add', { team, ...entry }),
  ),

  rule_get: reading(
    "Read one of the team's imported rules, or the proposal and design of an OpenSpec change.",
    { ...inTeam, name: text },
    ({ team_name: team, name }) => call('rule.get', { team, name }),
  ),

  notes_read: reading(
    "Read one of an agent's lasting notes, or with no file list them.",
    { ...ofAgent, file: maybeText },
    ({ team_name: team, agent_name: agent, file }) =>
      file ? call('notes.read', { team, agent, file }) : call('notes.list', { team, agent }),
  ),

  notes_write: writing(
    'Write or replace one of your lasting notes.',
    { ...ofAgent, file: text, text },
    ({ team_name: team, agent_name: agent, ...note }) => call('notes.write', { team, agent, ...note }),
  ),
};
