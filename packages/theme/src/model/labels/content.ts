export const contentLabels = {
  copyCode: 'Copy code',
};
