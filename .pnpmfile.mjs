/** The sources that the workspace's own export condition points to are not published. */
function beforePacking({ scripts: _scripts, devDependencies: _devDependencies, ...manifest }) {
  return JSON.parse(JSON.stringify(manifest, (key, value) => (key === 'lectern-source' ? undefined : value)));
}

export const hooks = { beforePacking };
