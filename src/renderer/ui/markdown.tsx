import type { ComponentProps, ReactNode } from 'react';
import ReactMarkdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { isWebLink } from '../../core/desktop';

function Link({ href = '', children }: ComponentProps<'a'>): ReactNode {
  if (!isWebLink(href)) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** Fetching an image would tell its host that the text was read, and could carry data out in the address. */
function ImageLink({ src, alt }: ComponentProps<'img'>): ReactNode {
  return <Link href={src}>{alt || src}</Link>;
}

/** Untrusted Markdown. Raw HTML shows as the text that it is. */
export function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={{ a: Link, img: ImageLink }}>
        {children}
      </ReactMarkdown>
    </div>
  );
}

/** Its words alone, for a row of one line. */
export function PlainMarkdown({ children }: { children: string }): ReactNode {
  return (
    <ReactMarkdown allowedElements={[]} unwrapDisallowed>
      {children}
    </ReactMarkdown>
  );
}
