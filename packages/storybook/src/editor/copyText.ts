export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served without HTTPS has no `navigator.clipboard`.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    if (!isCopied)
      throw new Error('The browser does not allow copying. Select the text, and copy it by hand.');
  }
}
