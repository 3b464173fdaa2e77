import { Table } from '@lectern/theme';
import { GuidePage } from './GuidePage.tsx';

export function Introduction() {
  return (
    <GuidePage title="How to review a component">
      <p>
        Lectern is a theme for documentation sites. Type and white space make the hierarchy, hairlines make
        the structure, and colour always means something: a link, the current place, a status or syntax.
      </p>
      <p>
        This guide reads its values from the theme's tokens, so it shows what ships. Each component has a{' '}
        <strong>Docs</strong> page, which says when to use it and shows its states, anatomy and tokens.
      </p>
      <Table>
        <thead>
          <tr>
            <th>To see</th>
            <th>Use</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>Dark mode</td>
            <td>The sun in the toolbar</td>
          </tr>
          <tr>
            <td>A phone or a narrow laptop</td>
            <td>The viewport menu</td>
          </tr>
          <tr>
            <td>Arabic or Hebrew layout</td>
            <td>The direction menu</td>
          </tr>
          <tr>
            <td>Another accent, font and corner radius</td>
            <td>The brand menu</td>
          </tr>
          <tr>
            <td>Your own text or options</td>
            <td>The Controls panel</td>
          </tr>
          <tr>
            <td>A behaviour, step by step</td>
            <td>The Interactions panel</td>
          </tr>
          <tr>
            <td>Contrast and other checks</td>
            <td>The Accessibility panel</td>
          </tr>
          <tr>
            <td>Stories that only test behaviour</td>
            <td>
              The filter beside the search field: clear <code>mechanics</code>
            </td>
          </tr>
        </tbody>
      </Table>
      <p>The address keeps your choices, so a link to it shows a colleague exactly what you see.</p>
    </GuidePage>
  );
}
