import { NewPasswordField, TextField } from "./fields";

export function NewAccountFields({ email }: { email?: string | null }) {
  return (
    <>
      <TextField name="name" label="Your name" autoComplete="name" required />
      <TextField
        name="email"
        label="Email"
        type="email"
        autoComplete="username"
        defaultValue={email ?? ""}
        required
      />
      <NewPasswordField name="password" label="Password" />
    </>
  );
}
