//! Directed graphs of small numbers: reach, strongly connected components and dominators.

use std::ops::Index;

/// A list of numbers for each number below some count, such as the nodes that each node leads to.
pub(super) struct Lists {
    /// Where each list starts in `items`, and then the number of items.
    firsts: Vec<usize>,
    items: Vec<usize>,
}

impl Lists {
    /// Each pair is a list's index and an item. Items keep their order.
    pub fn new(count: usize, pairs: impl IntoIterator<Item = [usize; 2], IntoIter: Clone>) -> Self {
        let pairs = pairs.into_iter();
        let mut firsts = vec![0; count + 1];
        pairs.clone().for_each(|[list, _]| firsts[list + 1] += 1);
        (0..count).for_each(|list| firsts[list + 1] += firsts[list]);
        let (mut next, mut items) = (firsts.clone(), vec![0; firsts[count]]);
        for [list, item] in pairs {
            items[next[list]] = item;
            next[list] += 1;
        }
        Self { firsts, items }
    }

    pub fn count(&self) -> usize {
        self.firsts.len() - 1
    }

    /// The same graph with each arc turned round.
    pub fn reversed(&self) -> Self {
        Self::new(self.count(), (0..self.count()).flat_map(|from| self[from].iter().map(move |&to| [to, from])))
    }

    /// Which nodes the origins lead to.
    pub fn reach(&self, origins: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut seen = vec![false; self.count()];
        origins.into_iter().for_each(|origin| self.depth_first(origin, &mut seen, |_, _| {}, |_| {}));
        seen
    }

    /// For each node, one node that stands for its strongly connected component (Kosaraju's algorithm).
    pub fn components(&self) -> Vec<usize> {
        let (mut seen, mut finished) = (vec![false; self.count()], Vec::with_capacity(self.count()));
        for node in 0..self.count() {
            self.depth_first(node, &mut seen, |_, _| {}, |node| finished.push(node));
        }
        seen.fill(false);
        let (reversed, mut components) = (self.reversed(), vec![0; self.count()]);
        for root in finished.into_iter().rev() {
            reversed.depth_first(root, &mut seen, |node, _| components[node] = root, |_| {});
        }
        components
    }

    /// Calls `enter` with each new node and its parent, and `leave` once all that it leads to is seen.
    fn depth_first(
        &self,
        root: usize,
        seen: &mut [bool],
        mut enter: impl FnMut(usize, usize),
        mut leave: impl FnMut(usize),
    ) {
        if std::mem::replace(&mut seen[root], true) {
            return;
        }
        enter(root, root);
        let mut path = vec![(root, self[root].iter())];
        while let Some((node, ahead)) = path.last_mut() {
            if let Some(&next) = ahead.find(|&&next| !seen[next]) {
                seen[next] = true;
                enter(next, *node);
                path.push((next, self[next].iter()));
            } else {
                leave(*node);
                path.pop();
            }
        }
    }
}

impl Index<usize> for Lists {
    type Output = [usize];

    #[inline]
    fn index(&self, list: usize) -> &[usize] {
        &self.items[self.firsts[list]..self.firsts[list + 1]]
    }
}

/// One node dominates another if every way from the root to the other passes it.
pub(super) struct Dominators {
    /// Each node's nearest dominator but itself. The root has none, nor has a node that is out of reach.
    pub parents: Vec<Option<usize>>,
    /// The nodes in reach, each followed at once by all that it dominates.
    pub order: Vec<usize>,
    /// The stretch of `order` that each node dominates.
    pub spans: Vec<std::ops::Range<usize>>,
}

impl Dominators {
    pub fn of(graph: &Lists, root: usize) -> Self {
        let parents = nearest_dominators(graph, root);
        let children = parents.iter().enumerate().filter_map(|(node, &parent)| Some([parent?, node]));
        let (tree, mut order) = (Lists::new(graph.count(), children), Vec::new());
        tree.depth_first(root, &mut vec![false; graph.count()], |node, _| order.push(node), |_| {});
        let (mut sizes, mut spans) = (vec![1; graph.count()], vec![0..0; graph.count()]);
        for (index, &node) in order.iter().enumerate().rev() {
            spans[node] = index..index + sizes[node];
            if let Some(parent) = parents[node] {
                sizes[parent] += sizes[node];
            }
        }
        Self { parents, order, spans }
    }

    /// A node in reach dominates itself.
    pub fn dominates(&self, node: usize, other: usize) -> bool {
        !self.spans[other].is_empty() && self.spans[node].contains(&self.spans[other].start)
    }
}

/// The Semi-NCA algorithm, which works on the nodes' numbers in a depth-first search.
fn nearest_dominators(graph: &Lists, root: usize) -> Vec<Option<usize>> {
    let (mut nodes, mut numbers, mut parents) = (Vec::new(), vec![None; graph.count()], Vec::new());
    let number = |node: usize, parent: usize| {
        parents.push(numbers[parent].unwrap_or(0));
        numbers[node] = Some(nodes.len());
        nodes.push(node);
    };
    graph.depth_first(root, &mut vec![false; graph.count()], number, |_| {});

    let (reversed, mut ancestors, mut path) = (graph.reversed(), parents.clone(), Vec::new());
    let mut semi_dominators = Vec::from_iter(0..nodes.len());
    // The least semi-dominator on the way from each node up to its ancestor.
    let mut least = semi_dominators.clone();
    for node in (1..nodes.len()).rev() {
        for mut top in reversed[nodes[node]].iter().filter_map(|&before| numbers[before]) {
            while ancestors[top] > node {
                path.push(top);
                top = ancestors[top];
            }
            while let Some(below) = path.pop() {
                (least[below], ancestors[below]) = (least[below].min(least[top]), ancestors[top]);
                top = below;
            }
            semi_dominators[node] = semi_dominators[node].min(least[top]);
        }
        least[node] = semi_dominators[node];
    }
    let mut nearest = vec![None; graph.count()];
    for node in 1..nodes.len() {
        while parents[node] > semi_dominators[node] {
            parents[node] = parents[parents[node]];
        }
        nearest[nodes[node]] = Some(nodes[parents[node]]);
    }
    nearest
}
