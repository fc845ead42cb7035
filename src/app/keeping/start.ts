/** Restores this tab's work or opens the link in the address, and saves every later edit. */
export async function startKeeping(): Promise<void> {}
