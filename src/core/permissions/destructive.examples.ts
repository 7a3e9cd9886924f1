// Lines for the tests of each way to guard an agent, whose worktree is /data/web/ann.

export const PATTERNS = ['terraform destroy', 'kubectl delete *prod'];

/** By a part of the reason. */
export const DESTRUCTIVE = {
  'forced push': [
    'git push -f',
    'git push origin main --force-with-lease',
    'git -C .. push origin +main',
    'git push origin :main',
  ],
  'hard reset': ['git reset --hard HEAD~1', '/usr/bin/git -c a=b reset --hard'],
  'forced clean': ['git clean -fdx', 'git clean --force'],
  'outside the worktree': [
    'rm -rf /',
    'rm -r ../bob',
    'rm -Rf ~/projects',
    'rm -rf "$DIR/build"',
    'rm -rf .',
    'rm -rf /data/web/anna/x',
    'cd .. && rm -rf bob',
    'cd; rm -rf work',
    'find / -name "*.log" -delete',
    'ls | xargs rm -rf',
    'rm -rf $(git rev-parse --git-common-dir)',
    'rm -rf `pwd`/..',
  ],
  environment: [
    'env',
    'env | grep KEY',
    'env > /tmp/e',
    'printenv',
    'printenv OPENAI_API_KEY',
    'export -p',
    'set',
    'cat /proc/self/environ',
  ],
  disk: [
    'mkfs.ext4 /dev/sda1',
    'dd if=/dev/zero of=/dev/sda',
    'cat x > /dev/nvme0n1',
    'diskutil eraseDisk JHFS+ X disk2',
  ],
  "team's pattern": ['terraform destroy -auto-approve', 'kubectl delete ns "eu-prod"'],
};

export const HARMLESS = [
  'git push origin feature',
  'git reset --soft HEAD~1',
  'git clean -nf',
  'rm -rf node_modules dist/* 2>/dev/null',
  'cd packages/a && rm -rf ../b/build',
  'rm /tmp/one-file',
  'find . -name "*.pyc" -delete',
  'env CI=1 npm test',
  'export CI=1',
  'set -e',
  'printenv HOME',
  'dd if=/dev/zero of=blank.img count=1',
  'git commit -m "Never git push --force; or rm -rf /"',
  "echo '$(git reset --hard)' # then git push -f",
  'git commit -m "$(cat <<\'EOF\'\nExplain why\ngit reset --hard is bad\nEOF\n)"',
  'kubectl delete ns staging',
];
