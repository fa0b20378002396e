const ENGLISH = `about above after again against all almost along already also although always among and another any are
around because been before being below between both but came can cannot come could did does doing don done down during
each either else enough even ever every far few for from further get give given goes going got had has have having her
here hers herself him himself his how however into its itself just last least less let like made make makes making many
may might more most much must myself neither never nor not now off often once one only other others ought our ours
ourselves out over own per put quite rather said same say several shall she should since some still such take taken than
that the their theirs them themselves then there therefore thereof these they this those though three through thus
together too toward two under until upon very was well were what when where whether which while who whole whom whose why
will with within without would yet you your yours`;

const CHINESE = `我们 你们 他们 她们 它们 这个 那个 这些 那些 这样 那样 一个 一些 因为 所以 但是 如果 虽然 而且 或者 以及 可以 没有
什么 怎么 就是 还是 已经 对于 关于 由于 通过 其中 不是 自己`;

/** Words too common to tell one subject from another. */
export const STOP_WORDS = new Set(`${ENGLISH} ${CHINESE}`.split(/\s+/));
