import { expect } from 'vitest';
import { Mcp } from '../support/mcp';
import { test } from '../support/vitest';
import { Team } from './team';

test("the SDK's client calls every tool", async ({ world }) => {
  await using mcp = await Mcp.start(world);
  expect(mcp.client.getServerVersion().name).toBe('clawteam');

  const team = await mcp.call('team_create', { leader_name: 'lead', leader_id: 'id1', description: null });
  expect(team).toMatchObject({ name: 't', leadAgentId: 'id1' });
  const member = await mcp.call('team_member_add', { member_name: 'bob', agent_id: 'id2', agent_type: 'tester' });
  expect(member).toMatchObject({ name: 'bob', agentId: 'id2', agentType: 'tester' });
  expect(await mcp.call('team_get')).toEqual({ ...team, members: [...team.members, member] });
  expect(await mcp.call('team_members_list')).toEqual([...team.members, member]);
  expect(await mcp.call('team_list')).toEqual(await world.json('team discover'));

  const first = await mcp.call('task_create', { subject: 'One', owner: 'bob', metadata: { a: 1 } });
  const second = await mcp.call('task_create', { subject: 'Two', priority: 'high', blocked_by: [first.id] });
  expect(await mcp.call('task_list', { status: 'blocked' })).toEqual([second]);
  const start = { task_id: first.id, status: 'in_progress' };
  await mcp.call('task_update', { ...start, caller: 'bob', metadata: { b: 2 } });
  expect(await mcp.call('task_get', { task_id: first.id })).toMatchObject({
    lockedBy: 'bob',
    metadata: { a: 1, b: 2 },
  });
  expect(await mcp.call('task_stats')).toMatchObject({ total: 2, in_progress: 1 });

  const idle = { from_agent: 'bob', to: 'lead', msg_type: 'idle', last_task: first.id, request_id: 'r1' };
  expect(await mcp.call('mailbox_send', idle)).toMatchObject({ type: 'idle', lastTask: first.id, requestId: 'r1' });
  expect(await mcp.call('mailbox_broadcast', { from_agent: 'x', content: 'Hi', exclude: ['lead'] })).toMatchObject([
    { to: 'bob', content: 'Hi' },
  ]);
  expect(await mcp.call('mailbox_peek', { agent_name: 'lead' })).toMatchObject([{ from: 'bob' }]);
  expect(await mcp.call('mailbox_receive', { agent_name: 'lead' })).toMatchObject([{ from: 'bob' }]);
  expect(await mcp.call('mailbox_peek_count', { agent_name: 'lead' })).toEqual({ agentName: 'lead', count: 0 });

  const parties = { agent_name: 'bob', leader_name: 'lead' };
  for (const verdict of ['plan_reject', 'plan_approve']) {
    const { planId } = await mcp.call('plan_submit', { ...parties, plan_content: '# Plan' });
    const plan = { ...parties, plan_id: planId };
    expect(await mcp.call('plan_get', plan)).toEqual({ planId, agentName: 'bob', content: '# Plan' });
    expect(await mcp.call(verdict, { ...plan, feedback: verdict })).toEqual({ ok: true, planId });
  }
  expect(await mcp.call('wait', { agent_name: 'bob' })).toMatchObject({
    status: 'mail',
    messages: [{ content: 'Hi' }, { type: 'plan_rejected', from: 'lead' }, { type: 'plan_approved' }],
  });
  expect(await mcp.call('ask', { agent_name: 'bob', question: 'Why?' })).toMatchObject({ taskId: first.id });
  expect(await world.json('approval list t')).toMatchObject([{ kind: 'question', agent: 'bob' }]);

  await mcp.call('spawn', { agent_name: 'ann', command: ['sh', '-c', 'read line'], repo: world.repo() });
  const [{ cwd }] = await world.json('agent list t');
  world.commit(cwd, { 'a.txt': 'a\n' }, 'Add a');
  expect(await mcp.call('workspace_agent_diff', { agent_name: 'ann' })).toMatchObject({ files_changed: ['a.txt'] });
  expect((await mcp.call('workspace_agent_summary', { agent_name: 'ann' })).summary).toContain('1 commit');
  expect(await mcp.call('workspace_file_owners')).toEqual({ 'a.txt': ['ann'] });
  expect(await mcp.call('workspace_cross_branch_log')).toMatchObject([{ agent: 'ann', message: 'Add a' }]);

  await world.json('cost report t --cost-cents 5');
  expect(await mcp.call('cost_summary')).toMatchObject({ teamName: 't', totalCostCents: 5 });
  expect(await mcp.call('board_overview')).toMatchObject([{ name: 't', tasks: 2 }]);
  expect(await mcp.call('board_team')).toEqual(await world.json('board show t'));

  expect(await mcp.call('role_list')).toEqual(await world.json('role list'));
  await mcp.call('memory_add', { kind: 'decision', text: 'Use cents' });
  expect((await mcp.call('memory_get')).text).toContain('- Use cents');
  await world.json(['import', world.write(`${world.cwd}/.cursorrules`, 'Tabs'), '-t', 't']);
  expect(await mcp.call('rule_get', { name: 'cursorrules' })).toMatchObject({ text: 'Tabs' });
  const note = { agent_name: 'lead', file: 'api.md' };
  await mcp.call('notes_write', { ...note, text: 'Cursors' });
  expect(await mcp.call('notes_read', note)).toEqual({ text: 'Cursors' });

  await world.json('kickoff start t --goal Ship');
  expect((await mcp.call('kickoff_assess', { text: 'Easy' })).assessments).toMatchObject([{ text: 'Easy' }]);
  expect(await mcp.call('kickoff_propose', { plan: { tasks: [{ subject: 'Ship' }] } })).toMatchObject({
    state: 'proposed',
  });
  expect(await mcp.call('staff_hire', { role: 'writer' })).toEqual({ status: 'hired', role: 'writer' });
  await world.json(['team', 'set', 't', 'stages', '[{"name": "sort", "role": "lead"}, {"name": "do", "role": "bob"}]']);
  const { key } = await mcp.call('task_create', { subject: 'Three', follows: first.id });
  expect(await mcp.call('task_triage', { task_ids: [key] })).toMatchObject([{ stage: 'do' }]);
  expect(await mcp.call('task_finish', { task_id: key, note: 'Done' })).toMatchObject({ status: 'completed' });
  expect(await mcp.call('report_get', { task_id: key })).toMatchObject({ follows: { subject: 'One' } });
  const best = await mcp.call('result_record', { description: 'Baseline', value: 1 });
  expect(await mcp.call('result_list')).toMatchObject({ best });

  const { tools } = await mcp.client.listTools();
  expect(tools).toHaveLength(43);
  expect([...mcp.called].sort()).toEqual(tools.map(({ name }) => name).sort());
});

test('a failure is a tool error, and a wait outlives its supervisor', async ({ world }) => {
  await using mcp = await Mcp.start(world);
  await expect(mcp.call('task_list')).rejects.toThrow(/team/);
  const team = await Team.create(world);
  await expect(mcp.call('task_create', { subject: 'x', priority: 'soon' })).rejects.toThrow(/"soon" is not one of/);
  await expect(mcp.call('plan_get', { agent_name: 'leader', plan_id: 'nope' })).rejects.toThrow(/no plan nope/);

  const id = await team.addTask('Work');
  const leader = { agent_name: 'leader', for_tasks: true };
  expect(await mcp.call('wait', { ...leader, timeout_seconds: 0.05 })).toMatchObject({ status: 'timeout' });
  await world.json('inbox send t leader Help');
  expect(await mcp.call('wait', leader)).toMatchObject({ status: 'mail', messages: [{ content: 'Help' }] });

  const waiting = mcp.call('wait', leader);
  process.kill((await world.json('daemon status')).pid, 'SIGKILL');
  await world.json(`task update t ${id} -s completed`);
  expect(await waiting).toMatchObject({ status: 'completed', tasks: [{ id, status: 'completed' }] });
});

test.for([false, true])(
  'mail that a killed supervisor had yet to remove is given once (for_tasks: %s)',
  async (for_tasks, { world }) => {
    const team = await Team.create(world);
    await team.addTask('Work');
    await using mcp = await Mcp.start(world);
    const waiting = mcp.call('wait', { agent_name: 'leader', for_tasks });
    await mcp.call('task_list');
    // Stopped, it cannot confirm the mail that it is handed.
    process.kill(mcp.pid, 'SIGSTOP');
    try {
      await world.json('inbox send t leader Help');
      process.kill((await world.json('daemon status')).pid, 'SIGKILL');
    } finally {
      process.kill(mcp.pid, 'SIGCONT');
    }
    expect(await waiting).toMatchObject({ status: 'mail', messages: [{ content: 'Help' }] });
    expect(await team.unread('leader')).toEqual([]);
  },
);

test('an agent that we started has the same rights over MCP as in its shell', async ({ world }) => {
  const team = await Team.create(world);
  await using mcp = await Mcp.start(world, await (await team.spawn('ann')).identity());
  const { planId } = await mcp.call('plan_submit', { agent_name: 'ann', plan_content: 'Mine' });
  const ownPlan = { agent_name: 'ann', leader_name: 'leader', plan_id: planId };
  await expect(mcp.call('plan_approve', ownPlan)).rejects.toThrow(/may not|cannot|only/i);
  const verdict = { from_agent: 'ann', to: 'ann', msg_type: 'plan_approved', request_id: planId };
  await expect(mcp.call('mailbox_send', verdict)).rejects.toThrow(/Agents send only content/);
  await expect(mcp.call('mailbox_send', { from_agent: 'leader', to: 'ann', content: 'x' })).rejects.toThrow(
    /You are ann/,
  );
  expect(await world.json('approval list t')).toMatchObject([{ id: planId }]);
});

test('"clawteam mcp" answers what it was sent, and ends with its input', async ({ world }) => {
  const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'team_list', arguments: {} } };
  const { code, stdout } = await world.run('mcp', { input: `${JSON.stringify(request)}\n` });
  expect([code, JSON.parse(stdout).result.structuredContent]).toEqual([0, { result: [] }]);
  expect((await world.run('mcp --help')).stdout).toContain('Usage: clawteam mcp');
});
