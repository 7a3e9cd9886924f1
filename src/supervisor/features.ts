import { Activity } from './activity/activity';
import { Requests } from './agent-hooks/requests';
import { Agents } from './agents/agents';
import { Departures } from './agents/departures';
import { SpawnRegistry } from './agents/spawn-registry';
import { Spawner } from './agents/spawner';
import { Starter } from './agents/starter';
import { Approvals } from './approvals/approvals';
import { MailedRequests } from './approvals/mailed-requests';
import { Containers } from './containers/containers';
import { Costs } from './costs/costs';
import { Delivery } from './delivery/delivery';
import { CommandEvents } from './dispatch/command-events';
import { Harnesses } from './harness/harnesses';
import { Hooks } from './hooks/hooks';
import { Kickoffs } from './kickoff/kickoffs';
import { Berths } from './machines/berths';
import { Copies } from './machines/copies';
import { Machines } from './machines/machines';
import { RemoteTerminals } from './machines/remote-terminals';
import { SharedCommits } from './machines/shared-commits';
import { Mail } from './mail/mail';
import { LandRequests } from './merging/land-requests';
import { Landings } from './merging/landings';
import { MergeQueue } from './merging/merge-queue';
import { Radar } from './merging/radar';
import { Reviews } from './merging/reviews';
import { Notifications } from './notifications/notifications';
import { Projects } from './projects/projects';
import { Removals } from './removed/removals';
import { Schedules } from './schedules/schedules';
import { Sessions } from './sessions/sessions';
import { Spools } from './spool/spools';
import { Rosters } from './staffing/rosters';
import type { Watcher } from './store/watcher';
import { Alerts } from './supervision/alerts';
import { Comebacks } from './supervision/comebacks';
import { Declines } from './tasks/declines';
import { Tasks } from './tasks/tasks';
import { Teams } from './teams/teams';
import { Launcher } from './templates/launcher';
import { RoleStarter } from './templates/role-starter';
import { Terminals } from './terminals/terminals';
import { SetUp } from './workspaces/set-up';
import { Workspaces } from './workspaces/workspaces';

/** The supervisor's parts. Each names the ones that it needs, and none needs one that is made after it. */
export interface Features {
  commandEvents: CommandEvents;
  hooks: Hooks;
  harnesses: Harnesses;
  terminals: Terminals;
  teams: Teams;
  registry: SpawnRegistry;
  tasks: Tasks;
  mail: Mail;
  activity: Activity;
  schedules: Schedules;
  notifications: Notifications;
  projects: Projects;
  costs: Costs;
  sessions: Sessions;
  workspaces: Workspaces;
  approvals: Approvals;
  mailedRequests: MailedRequests;
  agents: Agents;
  requests: Requests;
  departures: Departures;
  delivery: Delivery;
  machines: Machines;
  remoteTerminals: RemoteTerminals;
  sharedCommits: SharedCommits;
  copies: Copies;
  containers: Containers;
  berths: Berths;
  starter: Starter;
  setUp: SetUp;
  removals: Removals;
  spawner: Spawner;
  declines: Declines;
  rosters: Rosters;
  roleStarter: RoleStarter;
  kickoffs: Kickoffs;
  launcher: Launcher;
  alerts: Alerts;
  comebacks: Comebacks;
  spools: Spools;
  reviews: Reviews;
  mergeQueue: MergeQueue;
  radar: Radar;
  landings: Landings;
  landRequests: LandRequests;
}

export function createFeatures(dataDir: string, watcher: Watcher): Features {
  const commandEvents = new CommandEvents();
  const hooks = new Hooks(dataDir);
  const terminals = new Terminals(dataDir);
  const teams = new Teams(dataDir, watcher);
  const registry = new SpawnRegistry(teams);
  const tasks = new Tasks(teams, registry);
  const mail = new Mail(teams);
  // After the mail, whose recovery publishes history, and before the features whose recovery is news.
  const activity = new Activity(teams, tasks, commandEvents);
  const schedules = new Schedules({ teams, tasks });
  const notifications = new Notifications(dataDir);
  const projects = new Projects(dataDir, teams);
  const costs = new Costs(teams);
  const sessions = new Sessions(teams);
  const workspaces = new Workspaces(teams);
  const approvals = new Approvals(teams, tasks);
  const mailedRequests = new MailedRequests(teams, mail, approvals);
  const agents = new Agents(teams, terminals, registry);
  const requests = new Requests({ teams, agents, approvals });
  const departures = new Departures({ agents, tasks, mail, registry });
  const delivery = new Delivery({ teams, agents, terminals, mail, tasks });
  const spools = new Spools(teams);
  const machines = new Machines(dataDir);
  const remoteTerminals = new RemoteTerminals({ terminals, agents, machines });
  const sharedCommits = new SharedCommits({ teams, machines, workspaces });
  const copies = new Copies({ machines, workspaces, mail, sharedCommits });
  const containers = new Containers({ machines, remoteTerminals });
  const berths = new Berths({ teams, agents, terminals, workspaces, machines, copies, containers });
  const starter = new Starter(dataDir, { agents, terminals, sessions, spools, machines });
  const setUp = new SetUp({ teams, agents, starter, workspaces, machines, berths });
  const removals = new Removals(dataDir, { teams, agents, workspaces });
  const spawner = new Spawner({ teams, agents, starter, workspaces, terminals, setUp, berths });
  const declines = new Declines({ teams, tasks });
  const rosters = new Rosters({ teams, agents, workspaces });
  const roleStarter = new RoleStarter({ agents, starter, workspaces, setUp });
  const kickoffs = new Kickoffs({ teams, tasks, agents, mail });
  const launcher = new Launcher({ kickoffs, teams, tasks, starter, terminals, setUp, rosters, roleStarter, berths });
  const alerts = new Alerts({ agents, approvals, mail, spawner });
  const comebacks = new Comebacks({ teams, agents, terminals, tasks, spawner, alerts });
  const reviews = new Reviews({ teams, tasks, mail, approvals, alerts, agents });
  const mergeQueue = new MergeQueue({ teams, tasks, workspaces, terminals, starter, reviews, removals });
  const radar = new Radar({ teams, agents, tasks, workspaces, mail });
  const landings = new Landings({ teams, workspaces });
  const landRequests = new LandRequests({ approvals, mail });
  const harnesses = new Harnesses(dataDir, { teams, tasks, hooks });
  return {
    commandEvents,
    hooks,
    harnesses,
    terminals,
    teams,
    registry,
    tasks,
    mail,
    activity,
    schedules,
    notifications,
    projects,
    costs,
    sessions,
    workspaces,
    approvals,
    mailedRequests,
    agents,
    requests,
    departures,
    delivery,
    machines,
    remoteTerminals,
    sharedCommits,
    copies,
    containers,
    berths,
    starter,
    setUp,
    removals,
    spawner,
    declines,
    rosters,
    roleStarter,
    kickoffs,
    launcher,
    alerts,
    comebacks,
    spools,
    reviews,
    mergeQueue,
    radar,
    landings,
    landRequests,
  };
}
