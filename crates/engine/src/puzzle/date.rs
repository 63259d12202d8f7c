use std::str::FromStr;

use time::Month;

use crate::{Error, ErrorCode};

/// A day of the Gregorian calendar, written `2027-01-31`. It has no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    /// The days since the first of the year 1, which was a Monday.
    pub(super) days: u32,
}

impl Date {
    /// The day, if there is one such in the years 1 to 9999.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Date> {
        let year = i32::try_from(year).ok().filter(|year| (1..=9999).contains(year))?;
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date = time::Date::from_calendar_date(year, month, day.try_into().ok()?).ok()?;
        let first = time::Date::from_ordinal_date(1, 1).ok()?;
        Some(Date { days: (date - first).whole_days().try_into().ok()? })
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Date, Error> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse().ok());
        let mut read = || Date::new(parts.next()??, parts.next()??, parts.next()??);
        read().ok_or_else(|| {
            Error::new(ErrorCode::BadRequest, "not a date: a date is written 2027-01-31")
        })
    }
}
