export const go = (path: string) => location.assign(`#/${path}`);
