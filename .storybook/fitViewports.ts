import { screens } from '../packages/storybook/src/preview/screens.ts';

function fit({ width, height }: { width: string; height: string }): string {
  // Storybook writes this width only at a zoom of 100%, so any other zoom is left as it is.
  const frame = `[data-scale][style*="width: calc(${width})"]`;
  return `
    div:has(> ${frame}) { container-type: inline-size }
    ${frame} {
      --canvas-width: calc(100cqw - 2px);
      --fit: min(1, tan(atan2(var(--canvas-width), ${width})));
      width: calc(${width} * var(--fit)) !important;
      height: calc(${height} * var(--fit)) !important;
    }
    ${frame} > div:first-child {
      position: absolute;
      width: ${width} !important;
      height: calc(100% / var(--fit)) !important;
      transform: scale(var(--fit)) !important;
    }`;
}

/** CSS for Storybook's interface. It scales down a viewport that is wider than the canvas, which would be cut off. */
export const fitViewports = `
  @property --canvas-width { syntax: '<length>'; inherits: false; initial-value: 0px }
  ${[screens.laptop, screens.desktop].map(({ styles }) => fit(styles)).join('')}`;
