const getSkyline = (buildings) => {
    console.log("size", buildings.length);
    return buildings[1].map((x) => [x, 0]);
};
