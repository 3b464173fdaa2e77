const screen = (name: string, width: number, height: number) => ({
  name,
  styles: { width: `${width}px`, height: `${height}px` },
});

/** One screen for each of the theme's layouts, for Storybook's viewport menu. */
export const screens = {
  phone: screen('Phone, 320', 320, 640),
  laptop: screen('Laptop, 996', 996, 700),
  desktop: screen('Desktop, 1440', 1440, 900),
};
