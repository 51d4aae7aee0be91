var getSkyline = function (buildings) {
    console.log("not judged");
    const roofs = new MaxPriorityQueue((building) => building[2]);
    const points = [];
    let next = 0;
    for (const x of [...new Set(buildings.flatMap(([l, r]) => [l, r]))].sort((a, b) => a - b)) {
        while (buildings[next]?.[0] === x) roofs.push(buildings[next++]);
        while (!roofs.isEmpty() && roofs.front()[1] <= x) roofs.dequeue();
        const height = roofs.front()?.[2] ?? 0;
        if (height !== (points.at(-1)?.[1] ?? 0)) points.push([x, height]);
    }
    return points;
};
