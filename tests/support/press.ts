import { fireEvent, screen } from '@testing-library/react';

export const press = (name, scope = screen) => fireEvent.click(scope.getByRole('button', { name }));
