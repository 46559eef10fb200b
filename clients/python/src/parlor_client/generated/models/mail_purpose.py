from typing import Literal, cast

MailPurpose = Literal["confirm_email", "reset_password"]

MAIL_PURPOSE_VALUES: set[MailPurpose] = {
    "confirm_email",
    "reset_password",
}


def check_mail_purpose(value: str) -> MailPurpose:
    return cast(MailPurpose, value)
