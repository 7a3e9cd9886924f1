import { LEADER, seededTaskId } from './seed';

const id = seededTaskId(5);
const PLAN = '{"summary":"Plan","tasks":[{"subject":"Planned"}]}';

/**
 * Commands and MCP tools in an order in which each can succeed, on the team `t`. `{n}` is the round, and `{field}` is
 * that field of the latest answer that had one, or of its first item. A line with `edit` changes a worktree, untimed.
 */
export const TOUR = `
team discover
team spawn-team new{n}
launch code-review --team launched{n}
team stop launched{n}
team status t
team add-member t member{n}
team set t stall_minutes 30
team request-join t joiner{n} --no-wait
team join-status t {requestId}
team approve-join t {requestId}
team request-join t stranger{n} --no-wait
team reject-join t {requestId}
team snapshot t
team snapshots t
team restore t {id}
team snapshot-delete t {snapshot_id}
task create t More
task create t More --blocked-by ${id}
task delete t {id}
task create t More
task finish t {id}
task get t ${id}
task update t ${id} --priority high
task comment t ${id} Hello
task list t
task list t --owner worker1 --status completed
task stats t
task repair t
inbox send t ${LEADER} Hello
inbox broadcast t Hello
inbox peek t
inbox receive t
inbox log t
inbox search t nowhere
plan submit t worker1 Plan
plan approve t {planId} worker1
plan submit t worker1 Plan
plan reject t {planId} worker1
ask t Why
approval list t
approval answer t {id} --approve --note Because
kickoff start t --goal Goal
kickoff assess t Easy
kickoff skip t
kickoff propose t '${PLAN}'
kickoff show t
kickoff approve t
kickoff start t --goal Goal
tool kickoff_assess {"text":"Easy"}
kickoff skip t
tool kickoff_propose {"plan":${PLAN}}
kickoff cancel t
spawn pty agent -t t -n ann{n} --workspace
agent list t
agent screen t ann{n}
agent type t ann{n} Hello
agent pause t ann{n}
agent resume t ann{n}
agent restart t ann{n}
team pause t
team resume t
runtime inject t ann{n} --summary Hello
runtime state t
workspace list t
workspace status t ann{n}
edit {worktree_path}
workspace checkpoint t ann{n}
tool workspace_agent_diff {"agent_name":"ann{n}"}
tool workspace_agent_summary {"agent_name":"ann{n}"}
tool workspace_file_owners
tool workspace_cross_branch_log
task create t Code --owner ann{n}
task update t {id} --status completed
workspace land t
workspace undo t
workspace merge t ann{n} --no-cleanup
agent shell t ann{n}
context diff t ann{n}
context files t
context conflicts t
context log t
context inject t ann{n}
changes t
lifecycle idle t
lifecycle check-zombies --team t
lifecycle request-shutdown t ${LEADER} ann{n}
lifecycle reject-shutdown t {requestId} ann{n}
lifecycle request-shutdown t ${LEADER} ann{n}
lifecycle approve-shutdown t {requestId} ann{n}
agent stop t ann{n}
workspace cleanup t ann{n}
workspace removed
workspace recover t ann{n}
team stop t
team resume t
staff hire t role{n}
staff set t role{n} --max 2
staff list t
report t
report t ${id}
result list t
board show t
board overview
board gource t --log-only
audit t
cost report t --cost-cents 1
cost show t
cost budget t 100
session save t --session-id s
session show t
session clear t
notes write t note.md Hello
notes read t note.md
notes list t
memory add t decision Hello
memory show t
memory set t Hello
schedule add t Audit --cron "0 9 1 1 *"
schedule off t {id}
schedule on t {id}
schedule list t
schedule remove t {id}
import plan.md --team t
import .cursorrules --team t
rule list t
rule show t {name}
tool rule_get {"name":"{name}"}
rule remove t {name}
tool team_list
tool team_get
tool team_members_list
tool team_create {"team_name":"made{n}","leader_name":"lead","leader_id":"a1"}
tool team_member_add {"member_name":"added{n}","agent_id":"b{n}"}
tool task_create {"subject":"More"}
tool task_get {"task_id":"{id}"}
tool task_update {"task_id":"{id}","priority":"low"}
tool task_finish {"task_id":"{id}"}
tool task_list
tool task_stats
tool mailbox_send {"from_agent":"worker1","to":"${LEADER}","content":"Hello"}
tool wait {"agent_name":"${LEADER}"}
tool mailbox_broadcast {"from_agent":"worker1","content":"Hello"}
tool mailbox_peek {"agent_name":"${LEADER}"}
tool mailbox_peek_count {"agent_name":"${LEADER}"}
tool mailbox_receive {"agent_name":"${LEADER}"}
tool plan_submit {"agent_name":"worker1","plan_content":"Plan"}
tool plan_get {"agent_name":"worker1","plan_id":"{planId}"}
tool plan_reject {"agent_name":"worker1","leader_name":"${LEADER}","plan_id":"{planId}"}
tool plan_submit {"agent_name":"worker1","plan_content":"Plan"}
tool plan_approve {"agent_name":"worker1","leader_name":"${LEADER}","plan_id":"{planId}"}
tool ask {"agent_name":"worker1","question":"Why"}
tool spawn {"agent_name":"bob{n}","command":["agent"],"workspace":false}
lifecycle on-exit --team t --agent worker2
lifecycle on-crash --team t --agent worker2
tool staff_hire {"role":"hired{n}"}
tool cost_summary
tool board_overview
tool board_team
tool role_list
tool memory_get
tool memory_add {"kind":"pitfall","text":"Hello"}
tool notes_write {"agent_name":"worker1","file":"note.md","text":"Hello"}
tool notes_read {"agent_name":"worker1"}
tool report_get
tool result_list
harness start --team t --goal Goal
harness status t
harness advance t
harness artifact t spec.md Hello
harness approve t
harness contracts t
harness abort t
role add mine role.md
role list
role show mine
role delete mine --force
template list
template show software-dev
template new mine --from code-review
template validate mine
template delete mine
profile set mine --agent claude
profile list
profile show mine
profile remove mine
preset list
preset show openrouter
preset copy openrouter mine{n}
preset set mine{n} --description Mine
preset set-client mine{n} gemini --model any
preset remove-client mine{n} gemini
preset generate-profile mine{n} claude --name made{n}
preset bootstrap mine{n}
preset remove mine{n}
project add . --name mine
project list
project remove mine
file show
machine list
person list
notify list
hook add --event AfterTaskUpdate --command true
hook list
hook test --event AfterTaskUpdate
hook remove --event AfterTaskUpdate
plugin list
key list
skill install
skill list
skill remove
completion bash
config show
config get timezone
config set timezone UTC
identity set --agent-name ann
config health
identity show
app link
app which
app unlink
app check-update
doctor
daemon status
team cleanup t --force
team recover t
`
  .trim()
  .split('\n');
