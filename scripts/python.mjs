import { spawnSync } from 'node:child_process';

/** A Python that has `requests`, to run the API reference's samples. The one on the PATH may not be the system's. */
export const findPython = () =>
  ['python3', '/usr/bin/python3'].find((python) => spawnSync(python, ['-c', 'import requests']).status === 0);
