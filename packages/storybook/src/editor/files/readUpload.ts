const MEGABYTE = 1_000_000;

/** Puts a file's name in front of what went wrong with it. */
export async function withFileName<Result>(name: string, reading: Promise<Result>): Promise<Result> {
  try {
    return await reading;
  } catch (error) {
    throw new Error(`"${name}" cannot be used. ${(error as Error).message}`, { cause: error });
  }
}

async function read(file: File, megabytes: number): Promise<Uint8Array> {
  if (file.size === 0) throw new Error('It is empty.');
  if (file.size > megabytes * MEGABYTE) throw new Error(`It is larger than ${megabytes} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

export const readUpload = (file: File, megabytes = 20) => withFileName(file.name, read(file, megabytes));
