import type { ReactNode } from 'react';
import { Button } from '../ui/button';

/** A command and the token that it will ask for. They are copied apart, so that the token is on no command line. */
export function HandOut({ lead, command, token }: { lead: string; command: string; token: string }): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      <p>{lead} The token is shown only now.</p>
      <Copyable what="command" text={command} />
      <Copyable what="token" text={token} />
    </div>
  );
}

function Copyable({ what, text }: { what: string; text: string }): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <code className="min-w-0 flex-1 rounded-md border bg-hover px-2.5 py-1 text-sm wrap-anywhere select-all">
        {text}
      </code>
      <Button className="w-28" onClick={() => navigator.clipboard.writeText(text)}>
        Copy {what}
      </Button>
    </div>
  );
}
