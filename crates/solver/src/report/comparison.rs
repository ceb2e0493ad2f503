use super::html::{document, escaped};
use super::stages::stages;
use crate::formats::Details;
use crate::formats::own_link::{NAMES, Side, write_query, write_warnings};
use crate::picture::{histogram_svg, numbered_grid_svg, overlay_svg};
use crate::sudoku::Transform;
use crate::sudoku::chance::Summary;
use crate::sudoku::comparison::{Comparison, Pair};
use crate::sudoku::distance::edits;
use crate::sudoku::finding::Finding;
use crate::sudoku::solve::Solutions;
use crate::wording::counted;
use samedoku_classic::put;

/// The report that holds these sections, each from [`comparison_section`].
pub fn evidence_report(sections: &str) -> String {
    let title = "Samedoku evidence report";
    document(title, &format!("<h1>{title}</h1>\n{sections}"))
}

/// The evidence about one pair. `warnings` are those of each side's reader, and the link leads to
/// the app at `app_address`.
pub fn comparison_section(
    sides: &[Side; 2],
    warnings: [&[String]; 2],
    comparison: &Comparison,
    app_address: &str,
) -> String {
    let query = write_query(&sides[0], &sides[1]) + &write_warnings(warnings);
    let link = escaped(&format!("{app_address}#/compare?{query}"));
    let headline = comparison.statements()[0].finding;
    let mut parts = [steps, differences, chance, solutions].map(|part| part(comparison));
    if headline == Finding::SameSolution {
        parts.rotate_right(1);
    }
    format!(
        "<article>\n{}<div class=\"two\">\n{}{}</div>\n\
         <div class=\"whole\"><h2>What this does not prove</h2>\n<p>{} Titles, authors, dates and \
         sources are as they were supplied, and have not been checked.</p></div>\n{}\
         <div class=\"whole\"><h2>Check it again</h2>\n<p>Follow this link, or paste it into any \
         copy of Samedoku:</p>\n<p><a href=\"{link}\"><code>{link}</code></a></p></div>\n</article>\n",
        finding(sides, comparison),
        puzzle(NAMES[0], &sides[0], warnings[0], comparison.solutions.p),
        puzzle(NAMES[1], &sides[1], warnings[1], comparison.solutions.q),
        headline.caveat(&comparison.evidence),
        parts.concat(),
    )
}

fn finding(sides: &[Side; 2], comparison: &Comparison) -> String {
    let mut html = String::new();
    for (place, statement) in comparison.statements().iter().enumerate() {
        let (headline, explanation) = (&statement.headline, &statement.explanation);
        if place == 0 {
            put!(html, "<h2 class=\"headline\">{headline}</h2>\n<p>{explanation}</p>\n");
        } else {
            put!(html, "<p><strong>{headline}.</strong> {explanation}</p>\n");
        }
    }
    if let Err(reason) = comparison.proof {
        put!(html, "<p><strong>Not an exact disguise.</strong> {reason}</p>\n");
    }
    if sides.iter().any(|side| side.variant) {
        put!(html, "<p><strong>{}</strong></p>\n", Pair::VARIANT_NOTE);
    }
    html
}

fn puzzle(name: &str, side: &Side, warnings: &[String], solutions: Solutions) -> String {
    let Details { title, author, date, source } = &side.details;
    let picture = numbered_grid_svg(&side.givens, &[]);
    let mut html = format!("<figure><h3>{name}</h3>{picture}<dl>");
    for (label, value) in [("Title", title), ("Author", author), ("Date", date), ("Source", source)]
    {
        let value = value.as_deref().map_or("not given".into(), escaped);
        put!(html, "<dt>{label}</dt><dd><bdi>{value}</bdi></dd>");
    }
    let count = if side.variant { "a variant" } else { solutions.phrase() };
    put!(html, "<dt>Givens</dt><dd>{}; {count}</dd>", side.givens.givens());
    for warning in warnings {
        put!(html, "<dt>Caution</dt><dd>{}</dd>", escaped(warning));
    }
    html + "</dl></figure>\n"
}

fn steps(Comparison { evidence, closest, .. }: &Comparison) -> String {
    if *closest == Transform::IDENTITY {
        return "<h2>The steps</h2>\n<p>None are needed: no disguise brings Original closer to \
                Suspect than it already stands.</p>\n"
            .into();
    }
    let end =
        if evidence.distance == 0 { "is Suspect" } else { "is as close as any disguise comes" };
    format!(
        "<section class=\"steps\"><h2>The steps</h2>\n<p>Start from Original and do the steps in \
         order, each on the grid that the one before has left. A band is three rows (1–3, 4–6, \
         7–9) and a stack is three columns. The last grid {end}.</p>\n{}</section>\n",
        stages(&evidence.original, closest)
    )
}

fn differences(Comparison { evidence, closest, .. }: &Comparison) -> String {
    if evidence.distance == 0 {
        return String::new();
    }
    let disguised = closest.apply(&evidence.original);
    let mut list = String::new();
    for edit in edits(&disguised, &evidence.suspect) {
        put!(list, "<li>{edit}</li>");
    }
    format!(
        "<section class=\"whole differences\"><h2>The differing cells</h2>\n<p>After the steps, {} \
         Suspect. An added given is circled, a removed one is struck out, and a changed one is \
         boxed, with the old digit in its corner.</p>\n\
         <div class=\"two\">{}<ol class=\"edits\">{list}</ol></div></section>\n",
        counted(evidence.distance, "edit gives", "edits give"),
        overlay_svg(&disguised, &evidence.suspect),
    )
}

fn chance(Comparison { evidence, .. }: &Comparison) -> String {
    let Some(summary) = Summary::new(&evidence.samples, evidence.distance) else {
        return String::new();
    };
    format!(
        "<section class=\"whole\"><h2>Could it be chance?</h2>\n<p>Puzzles on one layout are close \
         whoever set them, so Original was also measured against unrelated ones. {}{}</p>\n{}</section>\n",
        summary.sentence(),
        if summary.as_close == 0 { " So few samples cannot show how rare that is." } else { "" },
        histogram_svg(&evidence.samples, evidence.distance),
    )
}

/// Similar puzzles have similar solutions as a matter of course, so theirs are left out.
fn solutions(Comparison { solutions, proof, .. }: &Comparison) -> String {
    let (Solutions::One(p), Solutions::One(q), Some(transform), Err(_)) =
        (solutions.p, solutions.q, solutions.transform, proof)
    else {
        return String::new();
    };
    let mut html = String::from(
        "<section class=\"solutions\"><div class=\"whole\"><h2>The solutions</h2>\n<div class=\"two\">",
    );
    for (name, solution) in NAMES.iter().zip([p, q]) {
        put!(html, "<figure><h3>{name}’s</h3>{}</figure>", numbered_grid_svg(&solution, &[]));
    }
    html.push_str("</div></div>\n");
    if transform == Transform::IDENTITY {
        html.push_str("<p>They are the same as they stand.</p>\n");
    } else {
        put!(
            html,
            "<p>These steps turn the first into the second.</p>\n{}",
            stages(&p, &transform)
        );
    }
    html + "</section>\n"
}
