/** For a button whose deed a double click would undo or overdo. */
export const singleClick =
  (act: () => void) =>
  ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) act();
  };
