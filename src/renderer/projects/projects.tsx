import {
  ChevronRight,
  FolderGit2,
  FolderTree,
  IdCard,
  type LucideIcon,
  NotebookPen,
  Play,
  Plus,
  Trash2,
} from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { FILE_ROOTS } from '../../core/files/commands';
import type { ProjectListing } from '../../core/projects/commands';
import { call } from '../connection';
import { openDialog } from '../state/dialogs';
import { showFailure, showToast } from '../state/toasts';
import { Button, IconButton } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { useQuery } from '../ui/use-query';
import { Segments, ViewBar } from '../ui/view-bar';
import { FileList } from './file-list';
import { FileView } from './file-view';
import { browse, useBrowsing } from './state';

const ROOTS: Record<(typeof FILE_ROOTS)[number], { label: string; icon: LucideIcon; about: string }> = {
  projects: {
    label: 'Projects',
    icon: FolderGit2,
    about: 'A project is a folder that teams work in. The sidebar groups teams by it.',
  },
  worktrees: { label: 'Worktrees', icon: FolderTree, about: "Each agent's files as they are now, by team and agent." },
  notes: {
    label: 'Notes',
    icon: NotebookPen,
    about: 'What each agent keeps for itself, by team and agent. You can edit it.',
  },
  roles: {
    label: 'Roles',
    icon: IdCard,
    about: 'A role gives an agent its instructions, skills and model. You can edit and add roles.',
  },
};

/** The file browser. */
export function Projects(): ReactNode {
  const { folder, file, revision } = useBrowsing();
  const [first, ...parts] = folder.split('/');
  const root = FILE_ROOTS.find((name) => name === first) ?? 'projects';
  const { label, icon, about } = ROOTS[root];
  const projects = useQuery('project.list', {}, revision).value;
  const project = root === 'projects' ? projects?.find(({ name }) => name === parts[0]) : undefined;
  const add = (
    <Button icon={Plus} onClick={() => openDialog({ name: 'add-project' })}>
      Add a project
    </Button>
  );
  return (
    <div className="flex size-full flex-col">
      <ViewBar>
        <Segments
          label="Look through"
          options={FILE_ROOTS.map((name) => ROOTS[name].label)}
          value={label}
          onChange={(chosen) => browse(chosen.toLowerCase())}
        />
        {/* A path that does not fit loses its start, so that the way up stays in view. */}
        <nav
          aria-label="Path"
          className="ml-1 flex min-w-0 flex-1 items-center justify-end overflow-hidden after:flex-1"
        >
          {parts.length > 0 &&
            [root, ...parts].map((name, index, all) => (
              <Fragment key={all.slice(0, index + 1).join('/')}>
                {index > 0 && <ChevronRight className="text-faint" />}
                <Button variant="ghost" onClick={() => browse(all.slice(0, index + 1).join('/'))}>
                  {name}
                </Button>
              </Fragment>
            ))}
        </nav>
        {project ? (
          <ProjectActions project={project} isAtTop={parts.length === 1 && !file} />
        ) : (
          root === 'projects' && projects?.length !== 0 && add
        )}
      </ViewBar>
      <div className="flex min-h-0 flex-1">
        <FileList key={folder} />
        <div className="flex min-w-0 flex-1 flex-col">
          {file ? (
            <FileView key={`${folder}/${file}`} path={`${folder}/${file}`} />
          ) : (
            <EmptyState
              icon={icon}
              title={project?.name ?? label}
              action={root === 'projects' && projects?.length === 0 && add}
            >
              <span className="wrap-anywhere">{project?.path ?? about}</span>
            </EmptyState>
          )}
        </div>
      </div>
    </div>
  );
}

/** Beside a file or a subfolder, the bin would seem to delete that. */
function ProjectActions({ project, isAtTop }: { project: ProjectListing; isAtTop: boolean }): ReactNode {
  const { name, path } = project;
  async function remove(): Promise<void> {
    await call('project.remove', { name });
    const run = (): unknown => call('project.add', { name, path }).then(() => browse(`projects/${name}`), showFailure);
    showToast({
      message: `${name} is no longer a project. Its folder is still there.`,
      isDone: true,
      action: { label: 'Undo', run },
    });
    browse('projects');
  }
  return (
    <>
      {isAtTop && <IconButton icon={Trash2} label="Remove the project" onClick={() => remove().catch(showFailure)} />}
      <Button variant="primary" icon={Play} onClick={() => openDialog({ name: 'new-team', repo: path })}>
        Start a team
      </Button>
    </>
  );
}
