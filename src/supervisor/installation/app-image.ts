const OWN_VARIABLES = ['APPDIR', 'APPIMAGE', 'ARGV0', 'OWD'];
const SEARCH_PATHS = ['PATH', 'LD_LIBRARY_PATH', 'XDG_DATA_DIRS', 'GSETTINGS_SCHEMA_DIR'];

/** Takes out what an AppImage adds. It would outlast the mount, and zsh would run every command under `ARGV0`. */
export function forgetAppImage(env: NodeJS.ProcessEnv, mount: string): void {
  for (const name of OWN_VARIABLES) delete env[name];
  for (const name of SEARCH_PATHS) {
    const kept = env[name]?.split(':').filter((folder) => folder && !`${folder}/`.startsWith(`${mount}/`));
    if (kept?.length) env[name] = kept.join(':');
    else delete env[name];
  }
}
