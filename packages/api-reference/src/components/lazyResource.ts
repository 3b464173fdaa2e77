import { lazyModule, type LazyModule } from '@lectern/theme';
import { fetchInTime } from '@lectern/theme/model';

export async function fetchText(url: string): Promise<string> {
  const response = await fetchInTime(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response.text();
}

/** Like `lazyModule`, for code and the files that it needs. Each list of files is loaded once. */
export function lazyResource<Urls extends string[], Resource>(load: (...urls: Urls) => Promise<Resource>) {
  const known = new Map<string, LazyModule<Resource>>();
  return (...urls: Urls): LazyModule<Resource> => {
    const key = urls.join(' ');
    const resource = known.get(key) ?? lazyModule(() => load(...urls));
    known.set(key, resource);
    return resource;
  };
}
