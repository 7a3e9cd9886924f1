/** The page posts this with one end of a MessageChannel, which the preload script passes to the main process. */
export const CONNECT_MESSAGE = 'swarmdeck:connect';
/** The page has arrived, and has asked for its script and styles. */
export const PARSED_MESSAGE = 'swarmdeck:parsed';

/** Only these links are opened. Any other scheme could start a program. */
export const isWebLink = (url: string): boolean => /^https?:\/\//i.test(url);
