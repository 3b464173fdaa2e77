import { useRef, useState, type ComponentProps } from 'react';

interface FileButtonProps extends ComponentProps<'button'> {
  accept: string;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

/** A button that asks for files, and takes those that are dropped on it. */
export function FileButton({ accept, multiple, onFiles, ...props }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const [isTarget, setIsTarget] = useState(false);
  function take(list: FileList | null) {
    const [first, ...others] = list ?? [];
    if (first) onFiles([first, ...others]);
  }
  return (
    <>
      <button
        type="button"
        {...props}
        data-drop={isTarget || undefined}
        onClick={() => input.current?.click()}
        onDragOver={(event) => {
          event.preventDefault();
          setIsTarget(true);
        }}
        onDragLeave={() => setIsTarget(false)}
        onDrop={(event) => {
          event.preventDefault();
          setIsTarget(false);
          take(event.dataTransfer.files);
        }}
      />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // Otherwise the same file could not be chosen twice.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
