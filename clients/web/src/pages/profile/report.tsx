import { createReport, type NewReport } from "parlor-client";
import { client } from "../../server/session";
import { Field } from "../../ui/fields";
import type { Submission } from "../../ui/forms";
import { tell } from "../../ui/notices";

export async function report(about: Omit<NewReport, "reason">, { fields }: Submission): Promise<void> {
  await createReport({ client, body: { ...about, reason: fields.reason ?? "" } });
  tell("Your report has gone to the staff.");
}

export function ReportFields() {
  return <Field label="Reason to report" name="reason" hint="Only the staff can read a report." required />;
}
