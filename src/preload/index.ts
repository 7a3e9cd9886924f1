import { ipcRenderer } from 'electron';
import { CONNECT_MESSAGE, PARSED_MESSAGE } from '../core/desktop';

window.addEventListener('message', ({ source, data, ports }) => {
  if (source === window && data === CONNECT_MESSAGE) ipcRenderer.postMessage(CONNECT_MESSAGE, null, [...ports]);
});
document.addEventListener('readystatechange', () => ipcRenderer.send(PARSED_MESSAGE), { once: true });
