import { messageOf } from '../core/failure';
import { chooseDataDir } from '../wire/data-dir';
import { REVIVED_FLAG } from '../wire/start-detached';
import { hostHeadless } from './host-headless';

hostHeadless(process.argv[2] ?? chooseDataDir(process.env), { isRevived: process.argv.includes(REVIVED_FLAG) }).then(
  () => process.exit(0),
  (error) => {
    console.error(messageOf(error));
    process.exit(1);
  },
);
