import { createFontStack } from '@capsizecss/core';
import arial from '@capsizecss/metrics/arial';
import arialBold from '@capsizecss/metrics/arial/700';
import inter from '@capsizecss/metrics/inter';
import interSemibold from '@capsizecss/metrics/inter/600';
import roboto from '@capsizecss/metrics/roboto';
import { expect, test } from 'vitest';
import fonts from './fonts.css?raw';

const faces = fonts.split('@font-face');
const adjustments = (css) => css.match(/[\w-]+: [\d.]+%/g);

test.each([
  ['Arial', inter, arial],
  ['Arial Bold', interSemibold, arialBold],
  ['Roboto Regular', inter, roboto],
])('%s is scaled to the metrics of Inter', (name, font, fallback) => {
  const face = faces.find((css) => css.includes(`local('${name}')`));
  expect(adjustments(face)).toEqual(adjustments(createFontStack([font, fallback]).fontFaces));
});
