//! The requests about cases.

use samedoku_library::case::{Change, CheckOrder};
use samedoku_library::{Destination, Error, Id};
use samedoku_render::dossier::dossier;

use super::database::library;
use super::download::Download;
use super::protocol::{CaseReply, CaseRequest, Reply, Undertaking};
use super::reporter::Reporter;
use super::watching::send_contents;
use crate::job::{Context, Stop};

pub async fn carry_out(context: &Context<Reply>, request: CaseRequest) -> Result<Reply, Stop> {
    let reporter = &Reporter::of(Undertaking::Check, context);
    match request {
        CaseRequest::AddSample => {
            let order = library().await.add_sample_book().await?;
            check(reporter, &order).await
        }
        CaseRequest::Check(order) => check(reporter, &order).await,
        CaseRequest::Sync(id, changes) => sync(id, &changes).await,
        CaseRequest::Archive(id, suspects, archive) => {
            accept(context, id, &suspects, &archive).await
        }
        CaseRequest::Dossier(id, app_address) => {
            let (case, mut file) = (library().await.case(id).await?, Download::default());
            file.push(dossier(&case, &app_address).as_bytes())?;
            file.remark = Some(
                "The dossier is among your downloads. Open it in a browser to print it.".into(),
            );
            file.offer(format!("Dossier - {}.html", case.name), "text/html")
        }
    }
}

async fn check(reporter: &Reporter<'_>, order: &CheckOrder) -> Result<Reply, Stop> {
    let outcome = match library().await.check_book(order, reporter).await {
        Err(Error::Cancelled) => return Ok(Reply::Case(CaseReply::CalledOff)),
        outcome => outcome?,
    };
    send_contents(reporter.context).await?;
    Ok(Reply::Case(CaseReply::Checked(outcome.into())))
}

async fn sync(id: Id, changes: &[Change]) -> Result<Reply, Stop> {
    let library = library().await;
    let case = if changes.is_empty() {
        library.case(id).await?
    } else {
        library.change_case(id, changes).await?
    };
    Ok(Reply::Case(CaseReply::Stored(case.into())))
}

async fn accept(
    context: &Context<Reply>,
    id: Id,
    suspects: &[usize],
    archive: &Destination,
) -> Result<Reply, Stop> {
    let accepted = library().await.archive(id, suspects, archive).await?;
    send_contents(context).await?;
    Ok(Reply::Case(CaseReply::Archived(id, accepted)))
}
