export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
