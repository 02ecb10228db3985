/** Only a reload cures a failed import. The watchdog knows when to try one, and fetches the files afresh. */
export const reportFailedImport = () => void window.dispatchEvent(new Event('garbledscript'));
