import { workOffline } from "./offline/register.ts";

workOffline(import.meta.url, () => location.reload());
